import { Button, Color, EditBox, Font, Graphics, isValid, Label, Node, Sprite, SpriteFrame, UITransform } from "cc";
import type { AssetHandle } from "../ui/asset-resolver";
import type { AssetPath, ColorName, SizeName } from "../ui/contract";
import type { ThemeProvider } from "../ui/theme-provider";
import type { CocosAssets } from "./bundle-assets";

/** A node's centre, from its parent's centre with y upwards, and its size. */
export type Box = readonly [x: number, y: number, width: number, height: number];

/** The screens are laid out on this box, which is scaled to fit the canvas. */
export const SCREEN: Box = [0, 0, 1280, 720];

type Paint = ColorName | `#${string}`;

export interface TextStyle {
  readonly size?: SizeName | number;
  readonly color?: Paint;
  readonly left?: boolean;
}

export interface ButtonView {
  readonly node: Node;
  readonly label: Label;
  enable(enabled: boolean): void;
}

const isHex = (paint: Paint): paint is `#${string}` => paint[0] === "#";

/** Uses an asset for as long as a node lives. */
function holdFor<Asset>(node: Node, loading: Promise<AssetHandle<Asset> | null>, use: (asset: Asset) => void): void {
  void loading.then((handle) => {
    if (!handle) return;
    if (!isValid(node, true)) return handle.release();
    node.once(Node.EventType.NODE_DESTROYED, handle.release);
    use(handle.asset);
  });
}

/** Makes nodes in the game's skin. The platform's screens are drawn with it, and a game's may be. */
export class Painter {
  readonly theme: ThemeProvider;
  readonly assets: CocosAssets;

  constructor(theme: ThemeProvider, assets: CocosAssets) {
    this.theme = theme;
    this.assets = assets;
  }

  color(paint: Paint): Color {
    return new Color(isHex(paint) ? paint : this.theme.get(paint));
  }

  /** An empty node. `prepare` runs before the node joins the scene, and so before any `onLoad` of its components. */
  node(parent: Node, name: string, [x, y, width, height]: Box, prepare?: (node: Node) => void): Node {
    const node = new Node(name);
    node.layer = parent.layer;
    node.addComponent(UITransform).setContentSize(width, height);
    node.setPosition(x, y);
    prepare?.(node);
    parent.addChild(node);
    return node;
  }

  /** The box that just covers a node, for a child of it. */
  inside(node: Node): Box {
    const { width = 0, height = 0 } = node.getComponent(UITransform) ?? {};
    return [0, 0, width, height];
  }

  /** Plain text, never markup. It shrinks to fit its box. */
  label(
    parent: Node,
    text: string,
    box: Box,
    { size = "size.text", color = "color.text", left }: TextStyle = {},
  ): Label {
    const label = this.node(parent, "label", box).addComponent(Label);
    label.overflow = Label.Overflow.SHRINK;
    label.fontFamily = this.theme.get("font.family");
    label.fontSize = typeof size === "number" ? size : this.theme.get(size);
    label.lineHeight = label.fontSize * 1.25;
    label.color = this.color(color);
    label.horizontalAlign = left ? Label.HorizontalAlign.LEFT : Label.HorizontalAlign.CENTER;
    label.verticalAlign = Label.VerticalAlign.CENTER;
    label.string = text;
    // A new label takes the size of its text until its overflow is set.
    label.getComponent(UITransform)?.setContentSize(box[2], box[3]);
    holdFor(label.node, this.assets.find("common/font" satisfies AssetPath, Font), (font) => {
      label.font = font;
    });
    return label;
  }

  /** A filled box with round corners. */
  shape(parent: Node, box: Box, paint: Paint, corner = this.theme.get("size.corner")): Node {
    const [, , width, height] = box;
    const graphics = this.node(parent, "shape", box).addComponent(Graphics);
    graphics.fillColor = this.color(paint);
    graphics.roundRect(-width / 2, -height / 2, width, height, Math.min(corner, width / 2, height / 2));
    graphics.fill();
    return graphics.node;
  }

  /** The image at a logical path, or a placeholder. */
  image(parent: Node, path: string, box: Box): Node {
    return this.sprite(parent, box, this.assets.load(path, SpriteFrame), Sprite.Type.SIMPLE);
  }

  /** A shape that gives way to the image at a logical path, if there is one. */
  panel(parent: Node, box: Box, paint: Paint = "color.panel", path: AssetPath = "common/panel", corner?: number): Node {
    const panel = this.node(parent, "panel", box);
    const shape = this.shape(panel, this.inside(panel), paint, corner);
    this.sprite(panel, this.inside(panel), this.assets.find(path, SpriteFrame), Sprite.Type.SLICED, shape);
    return panel;
  }

  button(
    parent: Node,
    text: string,
    at: readonly [x: number, y: number, width: number],
    press: () => unknown,
    primary = false,
  ): ButtonView {
    const [x, y, width] = at;
    const node = this.node(parent, "button", [x, y, width, this.theme.get("size.button")]);
    const inside = this.inside(node);
    const rank = primary ? "primary" : "secondary";
    this.panel(node, inside, `color.${rank}`, `common/button-${rank}`);
    const veil = this.shape(node, inside, "color.disabled");
    const label = this.label(node, text, [0, 0, width - 16, inside[3]]);
    const button = node.addComponent(Button);
    button.transition = Button.Transition.SCALE;
    button.zoomScale = 0.96;
    node.on(Button.EventType.CLICK, () => press());
    const enable = (enabled: boolean) => {
      button.interactable = enabled;
      veil.active = !enabled;
      label.color = this.color(enabled ? (primary ? "color.onPrimary" : "color.text") : "color.hint");
    };
    enable(true);
    return { node, label, enable };
  }

  /** One line to type in. The Enter key calls `submit`. */
  field(
    parent: Node,
    hint: string,
    [x, y, width]: readonly [x: number, y: number, width: number],
    submit: () => unknown,
  ): EditBox {
    const height = this.theme.get("size.button");
    const inner: Box = [x, y, width - 32, height];
    this.shape(parent, [x, y, width, height], "color.field");
    const node = this.node(parent, "field", inner, (unseen) => {
      unseen.active = false;
    });
    // An edit box places its labels by their top left corners.
    const line = (text: string, color: ColorName) => {
      const label = this.label(node, text, inner, { color, left: true });
      label.getComponent(UITransform)?.setAnchorPoint(0, 1);
      label.overflow = Label.Overflow.CLAMP;
      return label;
    };
    const field = node.addComponent(EditBox);
    field.inputMode = EditBox.InputMode.SINGLE_LINE;
    field.maxLength = 256;
    field.textLabel = line("", "color.text");
    field.placeholderLabel = line(hint, "color.hint");
    node.on(EditBox.EventType.EDITING_RETURN, () => submit());
    node.active = true;
    return field;
  }

  /**
   * A node whose children `draw` makes afresh from each value given to the returned function. An equal value draws
   * nothing, so a button is not taken from under a finger.
   */
  region<Value>(parent: Node, box: Box, draw: (node: Node, value: Value) => void): (value: Value) => void {
    const node = this.node(parent, "region", box);
    let drawn: string | undefined;
    return (value) => {
      const json = JSON.stringify([value]);
      if (json === drawn) return;
      drawn = json;
      node.destroyAllChildren();
      draw(node, value);
    };
  }

  private sprite(
    parent: Node,
    box: Box,
    loading: Promise<AssetHandle<SpriteFrame> | null>,
    type: Sprite["type"],
    standIn?: Node,
  ): Node {
    const node = this.node(parent, "image", box);
    holdFor(node, loading, (frame) => {
      const sprite = node.addComponent(Sprite);
      sprite.sizeMode = Sprite.SizeMode.CUSTOM;
      sprite.type = type;
      sprite.spriteFrame = frame;
      if (standIn) standIn.active = false;
    });
    return node;
  }
}
