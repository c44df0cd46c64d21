"""Faults for engine workers: scripts that a static host puts in front of the worker's own."""

# A worker decodes text whenever the engine prints, which is in the middle of a search.
_MID_SEARCH = """{
  let jobs = 0, prints = 0;
  addEventListener("message", () => jobs++);
  const decode = TextDecoder.prototype.decode;
  TextDecoder.prototype.decode = function (bytes) {
    if (jobs > 1 && ++prints === 8) { ACTION }
    return decode.call(this, bytes);
  };
}"""
CRASH = _MID_SEARCH.replace("ACTION", 'throw new Error("killed by the test");')
SILENCE = _MID_SEARCH.replace("ACTION", "self.postMessage = () => {}; self.close();")

KEEP_THE_HASH = """addEventListener("message", ({ data }) => {
  if (!data.module) data.commands = data.commands.filter((each) => each !== "ucinewgame");
});"""

WRONG_POSITION = """addEventListener("message", ({ data }) => {
  data.commands = data.commands.map((each) => each.replace(/^position.*/, "position startpos"));
});"""


def delays(seed):
    """Holds each answer back by up to 150 ms, so that results arrive in another order."""
    return f"""{{
      let state = {seed};
      const post = self.postMessage.bind(self);
      self.postMessage = (message) => {{
        state = (state * 48271) % 2147483647;
        setTimeout(() => post(message), message.type === "done" ? state % 150 : 0);
      }};
    }}"""


def give_workers(host, fault_of):
    """`fault_of(n)` is the script for the nth worker, from 0. Gives the workers started so far."""
    started = []

    def change(script):
        started.append(fault := fault_of(len(started)))
        return f"{fault}\n".encode() + script

    host.changes["engine.worker"] = change
    return started


def report_hardware(page, cores, memory=8):
    for name, value in (("hardwareConcurrency", cores), ("deviceMemory", memory or "undefined")):
        page.add_init_script(f"Object.defineProperty(navigator, '{name}', {{ value: {value} }})")


def hold_searches(page):
    """Searches wait until the page calls `releaseSearches()`. `searchHeld` tells of the first."""
    page.add_init_script("""{
      const post = Worker.prototype.postMessage;
      const released = new Promise((resolve) => (window.releaseSearches = resolve));
      let held;
      window.searchHeld = new Promise((resolve) => (held = resolve));
      Worker.prototype.postMessage = function (message) {
        if (!message.commands || message.module) return post.call(this, message);
        held();
        const alive = setInterval(() => this.onmessage({ data: { type: "alive" } }), 500);
        released.then(() => (clearInterval(alive), post.call(this, message)));
      };
    }""")
