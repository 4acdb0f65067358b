"""Writing YAML, which is loaded only if some is to be written."""


def as_yaml(value: object) -> str:
    """A witness or a reading, as a question file would have it."""
    import yaml

    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200)
