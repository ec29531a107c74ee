import decodeQR from "qr/decode.js";

addEventListener("message", ({ data: picture }: MessageEvent<ImageData>) => {
  try {
    postMessage(decodeQR(picture));
  } catch {
    // It throws for every picture that holds no code.
    postMessage("");
  }
});
