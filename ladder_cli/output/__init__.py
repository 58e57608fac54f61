"""Everything that is printed. Only the `*_tables` modules and `tables` import Rich."""
