import { writeFile } from "node:fs/promises";

/** How bright each pixel of a PNG is, from 0 to 255, once it is drawn askew on a gray table or else as it is. */
export function brightnessOf(page, png, table) {
  return page
    .evaluate(
      async ([base64, table]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
        const { width, height } = table ?? image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        if (table) {
          context.fillStyle = "#555";
          context.fillRect(0, 0, width, height);
          context.translate(width / 2, height / 2);
          context.rotate(0.12);
          context.filter = "blur(0.6px) contrast(0.7)";
          context.drawImage(image, -height * 0.4, -height * 0.4, height * 0.8, height * 0.8);
        } else context.drawImage(image, 0, 0);
        const greens = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
        return Array.from(greens, (green) => String.fromCharCode(green)).join("");
      },
      [png.toString("base64"), table],
    )
    .then((text) => Buffer.from(text, "latin1"));
}

/** Writes a video for Chromium's fake camera, which shows each picture for a second and then starts again. */
export async function film(page, path, pictures) {
  const size = { width: 1280, height: 720 };
  const noColor = Buffer.alloc((size.width * size.height) / 2, 128);
  const parts = [`YUV4MPEG2 W${size.width} H${size.height} F5:1 Ip A1:1 C420jpeg\n`];
  for (const picture of pictures) {
    const frame = ["FRAME\n", await brightnessOf(page, picture, size), noColor];
    parts.push(...Array(5).fill(frame).flat());
  }
  await writeFile(path, parts);
}
