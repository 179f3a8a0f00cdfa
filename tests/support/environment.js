// Emscripten hides the real environment from getenv, and the tests need TEXTBOOK_DATA and TMPDIR.
Module.preRun = () => Object.assign(ENV, process.env);
