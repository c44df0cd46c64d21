"""Every public function and class with behaviour has a docstring example, and it runs."""

import doctest
import inspect

import plyproof
import plyproof_server

PUBLIC = {
    name: getattr(package, name)
    for package in (plyproof, plyproof_server)
    for name in package.__all__
}


def test_the_examples_run(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    shown = [each for each in PUBLIC.values() if inspect.isfunction(each)]
    names, runner = {}, doctest.DocTestRunner()
    # The package's own example makes the names that the others use.
    for each in (plyproof, *shown, plyproof.Analysis, plyproof_server.Reviewer):
        test = doctest.DocTestParser().get_doctest(each.__doc__, names, each.__name__, None, 0)
        failed, attempted = runner.run(test, clear_globs=False)
        assert (failed, attempted > 0) == (0, True), each.__name__
        names = names or test.globs
    names["reviewer"].close()
