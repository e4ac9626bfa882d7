"""What the variants of Fox and Duet share. None of it is imported until a variant is made."""
