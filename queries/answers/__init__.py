"""What comes back.

answer, expectation   from a question, and holding it to an `expect`
reports               from `check` and `diff`
lint_report           from `lint`
notebooks             how answers and reports show themselves in a notebook
"""
