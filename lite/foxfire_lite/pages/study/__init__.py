"""study/, where a teacher writes their own questions and a student answers them."""
