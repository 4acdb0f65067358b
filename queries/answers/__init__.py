"""What comes back.

answer, expectation   from a question, and holding it to an `expect`
reports               from `check` and `diff`
notebooks             how both show themselves in a notebook
"""
