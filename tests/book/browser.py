"""Headless Chromium, driven by the DevTools protocol over a pair of pipes."""

import json
import os
import select
import shutil
import subprocess
import tempfile
import time

PATIENCE_S = 60
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
         "--host-resolver-rules=MAP * ~NOTFOUND"]


class Browser:
    def __enter__(self):
        chromium = shutil.which("chromium")
        if not chromium:
            raise RuntimeError("chromium is not on PATH: run 'make setup test-book'")
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # it will not start as root otherwise
        # Chromium wants its pipes as descriptors 3 and 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", chromium, *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert self.process.stdin and self.process.stdout
        self.requests, self.replies = self.process.stdin, self.process.stdout
        self.unread, self.events, self.last_id, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Runtime"):
            self.call(f"{domain}.enable")
        self.resize(1280, 900)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()
        self.profile.cleanup()

    def call(self, method, **params):
        self.last_id += 1
        request = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.requests.write(json.dumps(request).encode() + b"\0")
        while (message := self._receive()).get("id") != self.last_id:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def _receive(self):
        while b"\0" not in self.unread:
            is_ready = select.select([self.replies], [], [], PATIENCE_S)[0]
            if not is_ready or not (more := self.replies.read(1 << 16)):
                raise RuntimeError("Chromium does not answer")
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def heard(self, method):
        """Since the page was opened."""
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.resolve().as_uri())
        while not self.heard("Page.loadEventFired"):
            self.events.append(self._receive())
        self.evaluate("document.fonts.ready.then(() => 0)")

    def resize(self, width, height):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setScrollbarsHidden", hidden=width < 500)  # as on a phone

    def prefer(self, scheme):
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])

    def evaluate(self, script):
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def each(self, selector, expression):
        """The expression's value for each element `e`."""
        return self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})].map(e => {expression})")

    def wait_for(self, selector):
        """For what the theme adds some time after the page has loaded."""
        deadline = time.monotonic() + PATIENCE_S
        while not self.each(selector, "0"):
            if time.monotonic() > deadline:
                raise RuntimeError(f"{selector} never appeared")
            time.sleep(0.1)

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def settle(self):
        """Lets the page answer a change of size or colours."""
        self.evaluate("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")

    def search(self, words):
        """The text of each result, by its address, with the best first."""
        self.evaluate("document.getElementById('finder').close()")
        self.settle()
        self.press("/")
        self.call("Input.insertText", text=words)
        self.wait_for("#finder [role=status]:not(:empty)")
        return dict(self.each("#finder a", "[e.href, e.innerText]"))
