import assert from "node:assert/strict";

const PATIENCE_MILLIS = 15_000;

const has = (node, property) => node.properties?.some(({ name, value }) => name === property && value.value === true);

/** Uses a page as a screen reader's user does: by the keyboard and the browser's accessibility tree, and nothing else. */
export class Listener {
  static async on(page) {
    return Object.assign(new Listener(), { keyboard: page.keyboard, devtools: await page.context().newCDPSession(page) });
  }

  /** What the tree exposes, in reading order. Each node has its `text`, and the roles that it lies `within`. */
  async nodes() {
    const { nodes } = await this.devtools.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const read = (node, within) => {
      const [role, name] = [node.role?.value, node.name?.value ?? ""];
      const below = (node.childIds ?? []).filter((id) => byId.has(id)).flatMap((id) => read(byId.get(id), [...within, role]));
      const text = below.flatMap((part) => (part.role === "StaticText" ? [part.name] : [])).join("");
      return node.ignored ? below : [{ role, name, text, within, is: (property) => has(node, property) }, ...below];
    };
    return read(nodes[0], []);
  }

  async all(role) {
    return (await this.nodes()).filter((node) => node.role === role);
  }

  /** The first node to pass `isWanted`, once there is one. */
  async find(isWanted) {
    for (const end = Date.now() + PATIENCE_MILLIS; Date.now() < end; ) {
      const found = (await this.nodes()).find(isWanted);
      if (found) return found;
    }
    assert.fail(`Nothing in the accessibility tree passed ${isWanted}`);
  }

  focused() {
    return this.find((node) => node.is("focused") && node.role !== "RootWebArea");
  }

  /** Presses a key that moves the focus, and gives the node that has it then. */
  async move(key) {
    await this.keyboard.press(key);
    return this.focused();
  }

  /** Presses a key, and gives what the live region says next. */
  async hear(key) {
    const [before] = await this.all("status");
    await this.keyboard.press(key);
    return (await this.find(({ role, text }) => role === "status" && text !== before.text && text.trim())).text.trim();
  }

  async tabTo(isWanted) {
    for (let stops = 0; stops < 40; stops++) {
      const node = await this.move("Tab");
      if (isWanted(node)) return node;
    }
    assert.fail(`Tab never reached ${isWanted}`);
  }
}
