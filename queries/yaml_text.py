"""Writing YAML, which is loaded only if some is to be written."""


def as_yaml(value: object, *, inline: bool = True) -> str:
    """A witness or a reading, as a question file would have it. With `inline`, the innermost parts take one line."""
    import yaml

    return yaml.safe_dump(
        value, allow_unicode=True, sort_keys=False, default_flow_style=None if inline else False, width=200
    )
