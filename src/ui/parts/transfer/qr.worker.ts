import encodeQR from "qr";
import decodeQR from "qr/decode.js";

// Reading and drawing share their tables, so one script does both.

function read(picture: ImageData): string {
  try {
    return decodeQR(picture);
  } catch {
    // It throws for every picture that holds no code.
    return "";
  }
}

/** A link is answered with its code's rows of squares, and a picture with the text of any code in it. */
addEventListener("message", ({ data }: MessageEvent<ImageData | string>) =>
  postMessage(typeof data === "string" ? encodeQR(data, "raw", { border: 4, ecc: "low" }) : read(data)),
);
