"""A plain static host for the app's files, which a test can tamper with."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from plyproof_server.site import APP


class StaticHost(ThreadingHTTPServer):
    """Serves `folder`. `changes` maps part of a path to a function of that file's bytes."""

    request_queue_size = 128  # A page asks for more files at once than the default, 5.

    def __init__(self, folder, port):
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.changes = {}
        self.posts = Queue()
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request, client_address):
        """A browser that closes in the middle of a download is no error."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, client, server):
        super().__init__(request, client, server, directory=server.folder)

    def do_GET(self):
        name = self.path.partition("?")[0]
        name += "index.html" if name.endswith("/") else ""
        changes = [change for part, change in self.server.changes.items() if part in name]
        if not changes:
            return super().do_GET()
        file = self.server.folder / name.lstrip("/")
        content = changes[0](file.read_bytes() if file.is_file() else b"")
        if content is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        return self.wfile.write(content)

    def do_POST(self):
        self.server.posts.put(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder=APP, port=0):
    with StaticHost(folder, port) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
