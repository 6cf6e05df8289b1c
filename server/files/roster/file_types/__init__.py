"""Turns a CSV file, pasted text or a workbook into sheets of text cells."""
