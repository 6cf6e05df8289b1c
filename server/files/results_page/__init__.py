"""The results as one HTML file for the school's site."""
