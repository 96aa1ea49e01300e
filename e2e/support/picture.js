// Screenshots, and where each colour lies in them.

import { PNG } from "pngjs";

export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Picture {
  /** `pixels` holds 0xRRGGBB, row by row. */
  constructor(width, height, pixels) {
    Object.assign(this, { width, height, pixels });
  }

  static fromPng(bytes) {
    const { width, height, data } = PNG.sync.read(bytes);
    return new Picture(width, height, new Uint32Array(width * height).map((_, at) => data.readUIntBE(4 * at, 3)));
  }

  /** Reads what `xwd` writes for a 24-bit screen. */
  static fromXwd(bytes) {
    const [header, width, height, pixelBits, rowBytes, colours] = [0, 4, 5, 11, 12, 19].map((at) => bytes.readUInt32BE(4 * at));
    const offset = (at) => header + 12 * colours + Math.floor(at / width) * rowBytes + ((at % width) * pixelBits) / 8;
    return new Picture(width, height, new Uint32Array(width * height).map((_, at) => bytes.readUIntLE(offset(at), 3)));
  }

  toPng() {
    const png = new PNG({ width: this.width, height: this.height, fill: true });
    this.pixels.forEach((pixel, at) => png.data.writeUInt32BE(pixel * 256 + 255, 4 * at));
    return PNG.sync.write(png);
  }

  at({ x, y }) {
    return this.pixels[Math.floor(y) * this.width + Math.floor(x)];
  }

  equals(other) {
    return this.width === other.width && Buffer.from(this.pixels.buffer).equals(Buffer.from(other.pixels.buffer));
  }

  crop({ x, y, width, height }) {
    const pixel = (_, at) => this.at({ x: x + (at % width), y: y + Math.floor(at / width) });
    return new Picture(width, height, new Uint32Array(width * height).map(pixel));
  }

  /** The box round every pixel of a colour, or undefined if there is none. */
  box(colour) {
    const box = new Box(this.width);
    this.pixels.forEach((pixel, at) => pixel === colour && box.add(at));
    return box.rect();
  }

  /** The box round each connected patch of a colour, from the top. */
  patches(colour) {
    const [left, rects] = [this.pixels.slice(), []];
    for (let first = left.indexOf(colour); first >= 0; first = left.indexOf(colour, first)) {
      const [box, reached] = [new Box(this.width), [first]];
      while (reached.length > 0) {
        const at = reached.pop();
        if (left[at] !== colour) continue;
        left[at] = ~colour;
        box.add(at);
        reached.push(at - 1, at + 1, at - this.width, at + this.width);
      }
      rects.push(box.rect());
    }
    return rects;
  }
}

class Box {
  left = Infinity;
  top = Infinity;
  right = -1;
  bottom = -1;

  constructor(rowLength) {
    this.rowLength = rowLength;
  }

  add(at) {
    const [x, y] = [at % this.rowLength, Math.floor(at / this.rowLength)];
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
  }

  rect() {
    const { left: x, top: y, right, bottom } = this;
    return right < 0 ? undefined : { x, y, width: right + 1 - x, height: bottom + 1 - y };
  }
}
