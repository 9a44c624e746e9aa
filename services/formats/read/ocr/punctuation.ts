/** Mends the model's habits: spaces between words, Western punctuation, and brackets that it confuses. */
export function tidyRecognised(text: string): string {
  const joined = text.trim().replace(/(?<![A-Za-z]) +| +(?![A-Za-z])/g, "");
  if (!/\p{Script=Han}/u.test(joined)) return joined;
  return (
    joined
      .replace(/[();?!]|(?<!\d)[,:](?!\/)|[,:](?![\d/])/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))
      // A percent sign is read with a shadow of its own last ring.
      .replace(/(?<=\d)["”]?%[046o](?!\.?\d)/g, "%")
      // The wide space after an article's number comes out as a quotation mark.
      .replace(/^(第[一二三四五六七八九十百零]+[条章节])[”“"]/, "$1 ")
      .replace(/[（【〔〈《[]+((?:19|20)\d\d)[）】〕》\]]+(?=第?\d+号)/g, "〔$1〕")
      .replace(/〈[（《]?(?![^〈]*〉)|（[〈《](?=[^《》]*）)|[《【](?=[^《【（》】]*）)/g, "（")
      .replaceAll("（（", "（")
  );
}
