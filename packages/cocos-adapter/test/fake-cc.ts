// As much of the engine as our components touch, with no drawing. It keeps the rules that they could break:
// activation order, destruction at the end of a frame, one renderer to a node, and reference counts.

class Emitter {
  listeners = [];
  on(type, listener) {
    this.listeners.push({ type, listener });
  }
  once(type, listener) {
    this.listeners.push({ type, listener, once: true });
  }
  off(type, listener) {
    this.listeners = this.listeners.filter((entry) => entry.type !== type || entry.listener !== listener);
  }
  emit(type) {
    for (const entry of this.listeners.filter((entry) => entry.type === type)) {
      if (entry.once) this.off(type, entry.listener);
      entry.listener(this);
    }
  }
}

export const game = new Emitter();
export const Game = { EVENT_HIDE: "game_on_hide", EVENT_SHOW: "game_on_show" };

const doomed = [];
const running = new Set();

export const isValid = (object, strict) => !object.destroyed && !(strict && doomed.includes(object));

export class Node extends Emitter {
  static EventType = { NODE_DESTROYED: "node-destroyed", SIZE_CHANGED: "size-changed" };
  parent = null;
  children = [];
  components = [];
  position = [0, 0];
  scale = 1;
  angle = 0;
  layer = 1 << 30;
  wanted = true;
  activeInHierarchy = false;

  constructor(name) {
    super();
    this.name = name;
  }
  get active() {
    return this.wanted;
  }
  set active(active) {
    this.wanted = active;
    this.refresh();
  }
  refresh() {
    const active = this.wanted && (this.isScene || this.parent?.activeInHierarchy === true);
    if (active === this.activeInHierarchy) return;
    const woken = [];
    const visit = (node) => {
      node.activeInHierarchy = active;
      if (active) woken.push(...node.components);
      else for (const component of node.components) sleep(component);
      for (const child of node.children) if (child.wanted && child.activeInHierarchy !== active) visit(child);
    };
    visit(this);
    woken.forEach(wake);
  }
  addChild(child) {
    if (this.destroyed) throw new Error(`${this.name} is destroyed.`);
    child.parent = this;
    this.children.push(child);
    child.refresh();
  }
  addComponent(Class) {
    const component = new Class();
    if (component instanceof Renderer && this.getComponent(Renderer)) throw new Error("A node has one renderer.");
    component.node = this;
    this.components.push(component);
    if (this.activeInHierarchy) wake(component);
    return component;
  }
  getComponent(Class) {
    return this.components.find((component) => component instanceof Class) ?? null;
  }
  setPosition(x, y) {
    this.position = [x, y];
  }
  setScale(scale) {
    this.scale = scale;
  }
  destroy() {
    if (this.destroyed) throw new Error(`${this.name} is already destroyed.`);
    doomed.push(this);
    this.active = false;
  }
  destroyAllChildren() {
    for (const child of this.children) child.destroy();
  }
  destroyNow() {
    if (this.destroyed) return;
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
    this.emit(Node.EventType.NODE_DESTROYED);
    for (const child of this.children) child.destroyNow();
    for (const component of this.components) if (component.loaded) component.onDestroy?.();
    this.destroyed = true;
  }
}

function wake(component) {
  if (!component.node.activeInHierarchy || running.has(component)) return;
  running.add(component);
  if (!component.loaded) component.onLoad?.();
  component.loaded = true;
  component.onEnable?.();
}

function sleep(component) {
  if (running.delete(component)) component.onDisable?.();
}

/** Runs one frame: starts and updates components, then destroys what was marked. */
export function frame() {
  for (const component of Array.from(running)) {
    if (!component.started) component.start?.();
    component.started = true;
    component.update?.(1 / 60);
  }
  for (const node of doomed.splice(0)) node.destroyNow();
}

export class Component {
  getComponent(Class) {
    return this.node.getComponent(Class);
  }
}

export class UITransform extends Component {
  width = 100;
  height = 100;
  anchor = [0.5, 0.5];
  setContentSize(width, height) {
    Object.assign(this, { width, height });
    this.node.emit(Node.EventType.SIZE_CHANGED);
  }
  setAnchorPoint(x, y) {
    this.anchor = [x, y];
  }
}

class Renderer extends Component {}

export class Label extends Renderer {
  static Overflow = { CLAMP: 1, SHRINK: 2 };
  static HorizontalAlign = { LEFT: 0, CENTER: 1 };
  static VerticalAlign = { CENTER: 1 };
}

export class Graphics extends Renderer {
  roundRect(...rect) {
    this.path = rect;
  }
  fill() {
    this.filled = { rect: this.path, color: this.fillColor };
  }
}

export class Sprite extends Renderer {
  static Type = { SIMPLE: 0, SLICED: 1 };
  static SizeMode = { CUSTOM: 0 };
}

export class Button extends Component {
  static Transition = { SCALE: 3 };
  static EventType = { CLICK: "click" };
}

export class EditBox extends Component {
  static InputMode = { SINGLE_LINE: 6 };
  static InputFlag = { PASSWORD: 0 };
  static EventType = { EDITING_RETURN: "editing-return" };
  string = "";
  onLoad() {
    const { width, height } = this.getComponent(UITransform);
    for (const label of [this.textLabel, this.placeholderLabel]) label.node.setPosition(-width / 2, height / 2);
    this.node.addComponent(Sprite);
  }
}

export class BlockInputEvents extends Component {}

export class Color {
  constructor(hex) {
    if (!/^#[\da-f]{6,8}$/i.test(hex)) throw new Error(`${hex} is no colour.`);
    this.hex = hex;
  }
}

export class Asset {
  refCount = 0;
  addRef() {
    this.refCount++;
  }
  decRef() {
    this.refCount--;
  }
}

export class SpriteFrame extends Asset {}
export class Font extends Asset {}
export class Prefab extends Asset {}

export class Texture2D extends Asset {
  static PixelFormat = { RGBA8888: 35 };
  reset() {}
  uploadData(pixels) {
    this.pixels = pixels;
  }
}

export const instantiate = (prefab) => new Node(prefab.data.name);

export const assetManager = {
  /** Bundle name → path → asset. */
  bundles: {},
  opened: [],
  loadBundle(name, done) {
    const assets = assetManager.bundles[name];
    assetManager.opened.push(name);
    const bundle = {
      getInfoWithPath: (path, type = Asset) => (assets[path] instanceof type ? { path } : null),
      load: (path, _type, loaded) => setTimeout(() => loaded(null, assets[path])),
    };
    setTimeout(() => (assets ? done(null, bundle) : done(new Error(`No bundle ${name}`))));
  },
};

// The compiler wraps each script in push and pop, so that its one component gets the script's uuid.
const scripts = [];
const classesById = new Map();
const classNames = new Set();

export const cclegacy = { _RF: { push: (_module, id) => scripts.push(id), pop: () => scripts.pop() } };

export const _decorator = {
  property() {},
  ccclass: (name) => (Class) => {
    const id = scripts[scripts.length - 1];
    if (classesById.has(id) || classNames.has(name))
      throw new Error(`${name} is registered twice, or shares a script.`);
    classesById.set(id, Class);
    classNames.add(name);
  },
};

/** An active canvas with the script components that a scene file puts on its own. */
export function openScene(objects = []) {
  const scene = Object.assign(new Node("scene"), { isScene: true });
  const canvas = Object.assign(new Node("Canvas"), { layer: 1 << 25 });
  canvas.addComponent(UITransform).setContentSize(1280, 720);
  for (const { __id__ } of objects.find(({ _name }) => _name === "Canvas")?._components ?? []) {
    const type = objects[__id__].__type__;
    if (!type.startsWith("cc.")) canvas.addComponent(classesById.get(type));
  }
  scene.addChild(canvas);
  scene.refresh();
  return canvas;
}
