from ladder_cli.inputs.quoted_cells import whole_rows


def test_the_lines_of_a_quoted_cell_are_joined_with_a_space_or_as_asked():
    lines = list(enumerate(['cat,"a', 'pet"', "dog,b"], start=1))
    assert list(whole_rows(lines)) == [(1, 'cat,"a pet"'), (3, "dog,b")]
    assert list(whole_rows(lines, line_break="\n")) == [(1, 'cat,"a\npet"'), (3, "dog,b")]
