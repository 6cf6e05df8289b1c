"""Extra games for those who are out of their cups, or wait with no match in sight."""
