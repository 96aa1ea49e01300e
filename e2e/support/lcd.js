// Reading the game off a screenshot by its colours, so that no check knows the layout.

import { centre } from "./picture.js";

/** The green palette of src/lcd/colours.rs. */
export const COLOURS = { casing: 0x39465e, frame: 0, screen: 0xb7d4a8, unlit: 0xb1cda2, ink: 0x141c12, button: 0xc9d1dc };

/** The box round the cells, or undefined while none show. The frame's smooth corners have specks of their colour. */
export function stage(picture) {
  const cells = picture.patches(COLOURS.unlit).filter(({ width, height }) => width > 3 && height > 3);
  if (cells.length === 0) return undefined;
  const [x, y] = [Math.min(...cells.map((cell) => cell.x)), Math.min(...cells.map((cell) => cell.y))];
  const width = Math.max(...cells.map((cell) => cell.x + cell.width)) - x;
  return { x, y, width, height: Math.max(...cells.map((cell) => cell.y + cell.height)) - y };
}

/** The part of the LCD that shows the best score. */
export function bestScore(picture) {
  const [cells, { y }] = [stage(picture), picture.box(COLOURS.screen)];
  return picture.crop({ x: cells.x, y, width: Math.floor(cells.width / 2), height: cells.y - y });
}

/** The columns with something in them, on the row where the snake of a small board starts. */
export function snakeColumns(picture) {
  const cells = stage(picture);
  if (!cells) return [];
  const side = cells.width / 12;
  return [...Array(12).keys()].filter((column) => {
    const cell = { x: cells.x + column * side, y: cells.y + 6 * side, width: Math.floor(side), height: Math.floor(side) };
    const { pixels } = picture.crop(cell);
    return pixels.filter((pixel) => pixel === COLOURS.ink).length > pixels.length / 4;
  });
}

/** The menu's selected row, which is the largest patch of ink. */
export function selectedRow(picture) {
  return picture.patches(COLOURS.ink).toSorted((a, b) => b.width * b.height - a.width * a.height)[0];
}

/** A touch screen's buttons by name, in pixels divided by `ratio`. Those of the pad are the four that make a cross. */
export function buttons(picture, ratio) {
  const all = picture.patches(COLOURS.button)
    .map(({ x, y, width, height }) => ({ x: x / ratio, y: y / ratio, width: width / ratio, height: height / ratio }));
  const beside = (key, across, down) => all.find((other) =>
    Math.hypot(centre(other).x - centre(key).x - across * key.width, centre(other).y - centre(key).y - down * key.height) < 4);
  const cross = (up) => ({ up, left: beside(up, -1, 1), right: beside(up, 1, 1), down: beside(up, 0, 2) });
  const pad = all.map(cross).find(({ left, right, down }) => left && right && down) ?? {};
  const [menu, pause] = all.filter((button) => !Object.values(pad).includes(button));
  return { ...pad, ...(pause && { menu, pause }) };
}
