import { Component } from "cc";
import type { AssetPath, ColorName, SizeName, TextName } from "../ui/contract";

/** Names the skin variables that a node of a prefab follows. What is left empty stays as the artist set it. */
export class Skinned extends Component {
  /** The colour of its Label or Sprite. */
  declare color: ColorName | "";
  /** Its Label's string. */
  declare text: TextName | "";
  /** Its Label's font size. A Sprite becomes a plain box, with corners of this radius. */
  declare size: SizeName | "";
  /** The node's height. */
  declare height: SizeName | "";
  /** The logical path of an image that its Sprite shows instead, if there is one. */
  declare image: AssetPath | "";
}
