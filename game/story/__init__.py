"""Adventures, encounters, challenges, book entries and Time, under any rule set."""
