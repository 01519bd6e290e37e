"""What is wrong with the project, kept up to date as it is edited."""
