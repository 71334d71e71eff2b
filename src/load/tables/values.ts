// Numbers and booleans as spreadsheets write them.
import { quoted } from "../../diagnostics/wording.js";

/** Why a cell cannot be read. */
export class CellFault extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}

const NUMBER = /^[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?$/i;
const WITH_DECIMAL_COMMA = /^[-+]?\d+,\d+(?:e[-+]?\d+)?$/i;
const WITH_COMMA_THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const WITH_POINT_THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
const WITH_OTHER_THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:['’\s]\d{3})+(?:[.,]\d+)?$/;

const withPlainMinus = (text: string) => text.replace(/^\u2212/, "-");

/** Whether `numberIn` would give a number, or say why this one is ambiguous. */
export function looksLikeNumber(text: string): boolean {
  const forms = [
    NUMBER,
    WITH_DECIMAL_COMMA,
    WITH_COMMA_THOUSANDS,
    WITH_POINT_THOUSANDS,
    WITH_OTHER_THOUSANDS,
  ];
  return forms.some((form) => form.test(withPlainMinus(text)));
}

/**
 * Where semicolons part the cells, a comma marks decimals.
 * @throws CellFault
 */
export function numberIn(written: string, delimiter: string): number {
  const text = withPlainMinus(written);
  const hasDecimalComma = delimiter === ";" && WITH_DECIMAL_COMMA.test(text);
  const isPlain = NUMBER.test(text) && !(delimiter === ";" && WITH_POINT_THOUSANDS.test(text));
  const value = hasDecimalComma || isPlain ? Number(text.replace(",", ".")) : NaN;
  if (Number.isFinite(value) && !(/^[-+]?\d+$/.test(text) && !Number.isSafeInteger(value)))
    return value + 0;
  if (!Number.isNaN(value))
    throw new CellFault(
      `${quoted(written)} is too large to hold exactly`,
      "declare such a column as text",
    );
  if (!looksLikeNumber(text)) throw new CellFault(`${quoted(written)} is no number`);
  const mark = delimiter === ";" ? "a comma" : "a point";
  throw new CellFault(
    `${quoted(written)} is ambiguous`,
    `write no mark between thousands, and ${mark} before decimals`,
  );
}

export function looksLikeBoolean(text: string): boolean {
  return /^(?:yes|no|true|false)$/i.test(text);
}

/** @throws CellFault */
export function booleanIn(text: string): boolean {
  if (looksLikeBoolean(text)) return /^[yt]/i.test(text);
  throw new CellFault(`${quoted(text)} is no boolean`, "write `yes`, `no`, `true` or `false`");
}
