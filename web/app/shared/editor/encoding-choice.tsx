import { Select } from "../controls.tsx";

const ENCODINGS = [
  [undefined, "Automatic"],
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16, little-endian"],
  ["utf-16be", "UTF-16, big-endian"],
  ["windows-1252", "Western (Windows-1252)"],
  ["macintosh", "Western (Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO 8859-2)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["koi8-u", "Cyrillic (KOI8-U)"],
  ["ibm866", "Cyrillic (DOS)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["iso-8859-7", "Greek (ISO 8859-7)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1257", "Baltic (Windows-1257)"],
] as const;

interface Props {
  label?: string;
  value: string | undefined;
  onChange(encoding: string | undefined): void;
}

export function EncodingChoice({ label = "Encoding", value, onChange }: Props) {
  return <Select label={label} value={value} options={ENCODINGS} onChange={onChange} />;
}
