import "./pictures.css";

export { PicturePanel } from "./picture-panel.tsx";
export { Readings } from "./readings.tsx";
