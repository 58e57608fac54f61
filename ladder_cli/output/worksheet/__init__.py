"""A worksheet, on a terminal or as a page to print.

`sheet` says what is on it. `report` draws that on a terminal, and `web_page` writes it as HTML,
in the sizes that `layout` works out.
"""
