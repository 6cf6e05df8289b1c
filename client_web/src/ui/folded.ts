/** Drops case and diacritics, so that a search for "lucja" finds Łucja. */
export function folded(text: string): string {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}
