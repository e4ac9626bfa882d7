"""teach/, where a teacher makes an assignment."""
