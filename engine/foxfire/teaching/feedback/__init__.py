"""What goes back to a student: each answer on its board, and the slip that holds them."""
