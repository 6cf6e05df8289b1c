// Prints, as JSON, what the given sources leave untranslated and the keys of their named texts.
// A game's texts are named with its folder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";

/** What reads the same in both languages. */
const SHARED = /\b(Plansza|Jenga|Bot|Link|Start|Podium|PDN|CSV|JSON|SHA|min|mm|s)\b/g;
const POLISH = /[ąćęłńóśźż]/i;
const SHOWN_ATTRIBUTES =
  /^(aria-(label|description|roledescription|valuetext)|alt|title|placeholder|label|hint|action)$/;
const SHOWING_CALLS = /^(toast|announce|alertPlayer|speak|useTitle)$/;

const isLiteral = (node) => is.isStringLiteral(node) || is.isNoSubstitutionTemplateLiteral(node);
const hasWords = (text) => /\p{L}{2}/u.test(text.replace(SHARED, ""));

/** The literal pieces that an expression may come to, leaving out conditions and arguments. */
function pieces(node) {
  if (!node) return [];
  if (isLiteral(node) || is.isJsxText(node)) return [node.text];
  if (is.isTemplateExpression(node)) {
    const spans = node.templateSpans.flatMap((span) => [
      ...pieces(span.expression),
      span.literal.text,
    ]);
    return [node.head.text, ...spans];
  }
  if (is.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(pieces);
  if (is.isJsxExpression(node) || is.isParenthesizedExpression(node))
    return pieces(node.expression);
  if (is.isArrowFunction(node)) return pieces(node.body);
  if (is.isArrayLiteralExpression(node)) return node.elements.flatMap(pieces);
  if (!is.isBinaryExpression(node)) return [];
  const operator = node.operatorToken.getText();
  if (operator === "&&") return pieces(node.right);
  return ["+", "||", "??"].includes(operator) ? [node.left, node.right].flatMap(pieces) : [];
}

function isEmpty(node) {
  if (is.isArrowFunction(node)) return isEmpty(node.body);
  if (is.isArrayLiteralExpression(node))
    return !node.elements.length || node.elements.some(isEmpty);
  return isLiteral(node) && !node.text.trim();
}

function faultOf(pair) {
  if (!is.isArrayLiteralExpression(pair)) return null; // tsc sees that it is a pair
  if (pair.elements.length !== 2) return "not one Polish and one English text";
  const [polish, english] = pair.elements.map((each) => pieces(each).join(" "));
  if (isEmpty(pair.elements[0])) return "no Polish text";
  if (isEmpty(pair.elements[1])) return "no English text";
  if (polish === english && hasWords(polish.replace("Chińczyk", ""))) return "the same in both";
  const foreign = english.replace(/Chińczyk|“.*?”/g, "");
  return POLISH.test(foreign) ? "Polish in the English text" : null;
}

function shownBy(node) {
  if (/^(code|kbd)$/.test(node.openingElement?.tagName.getText())) return [];
  if (is.isJsxElement(node) || is.isJsxFragment(node)) return node.children;
  if (is.isJsxAttribute(node) && SHOWN_ATTRIBUTES.test(node.name.getText()))
    return [node.initializer];
  const shows = is.isCallExpression(node) && SHOWING_CALLS.test(node.expression.getText());
  return shows ? node.arguments : [];
}

const faults = [];
const keys = {};

function check(node, file) {
  if (is.isCallExpression(node) && node.expression.getText() === "texts") {
    const pairs = node.arguments[0].properties?.filter(is.isPropertyAssignment) ?? [];
    const game = file.match(/games\/\w+\//)?.[0] ?? "";
    const name = game + node.parent.name?.getText();
    keys[name] = [...(keys[name] ?? []), ...pairs.map((pair) => pair.name.text)];
    for (const pair of pairs) {
      const fault = faultOf(pair.initializer);
      if (fault) faults.push(`${file}: ${pair.name.text}: ${fault}`);
    }
  }
  for (const text of [...shownBy(node)].flatMap(pieces).filter(hasWords)) {
    faults.push(`${file}: ${text.trim()}: outside texts()`);
  }
  node.forEachChild((child) => check(child, file));
}

const api = new API();
for (const file of process.argv.slice(2)) {
  check(api.createSourceFile(resolve(file), readFileSync(file, "utf8")).sourceFile, file);
}
api.close();
console.log(JSON.stringify({ faults, keys }));
