saved-in = The game is saved in { $file }. The same command resumes it.
