"""Register, spill and stack statistics from the offline compilers of GPU vendors."""
