// Lists the browser features that a style sheet, a template or the scripts use.

import { join, relative } from "node:path";
import type { Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { data, lineAt, lookUp, root, type Use } from "./compat.ts";

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

/** Such as "css.types.color.oklch" for "oklch". */
const cssFunctions = new Map<string, string>();
for (const group of ["css.types.gradient", "css.types.image", "css.types.color", "css.types"]) {
  for (const name of Object.keys(lookUp(group) as Identifier)) cssFunctions.set(name, `${group}.${name}`);
}

const units: [RegExp, string][] = [
  [/\d[sld]v(h|w|i|b|min|max)\b/, "viewport_percentage_units_dynamic"],
  [/\dcq(h|w|i|b|min|max)\b/, "container_query_length_units"],
  [/\dr?lh\b/, "lh"],
];

function featuresOfDeclaration(declaration: string): string[] {
  const [property = "", value = ""] = declaration.split(/:(.*)/s);
  const plain = property.startsWith("-") ? [] : ["", ...all(value, /(?<![\w#-])([a-z][a-z-]*)(?![\w(-])/g)];
  return [
    ...plain.map((keyword) => `css.properties.${property}${keyword && `.${keyword}`}`),
    ...all(value, /([a-z-]+)\(/g).flatMap((name) => cssFunctions.get(name) ?? []),
    ...units.filter(([pattern]) => pattern.test(value)).map(([, name]) => `css.types.length.${name}`),
    ...(/\(from /.test(value) ? ["css.types.color.rgb.relative_syntax"] : []),
  ];
}

function featuresOfPrelude(prelude: string): string[] {
  const atRule = /^@([a-z-]+)/.exec(prelude)?.[1];
  if (!atRule) return all(prelude, /:([a-z][a-z-]*)/g).map((name) => `css.selectors.${name}`);
  return [`css.at-rules.${atRule}`, ...all(prelude, /\(([a-z-]+)/g).map((name) => `css.at-rules.${atRule}.${name}`)];
}

/** What stands inside @supports is left out. */
export function usesOfStyles(source: string): Use[] {
  const css = source.replace(/\/\*.*?\*\/|"[^"]*"/gs, (skipped) => skipped.replace(/[^\n]/g, " "));
  const open: string[] = [];
  const uses: Use[] = [];
  for (const { 1: text = "", 2: end, index } of css.matchAll(/([^\s{};][^{};]*)?([{};])/g)) {
    if (end === "{") open.push(text);
    const guarded = open.some((prelude) => prelude.startsWith("@supports"));
    const features = end === "{" ? featuresOfPrelude(text) : featuresOfDeclaration(text);
    if (!guarded) uses.push(...features.map((feature) => ({ feature, line: lineAt(css, index) })));
    if (end === "}") open.pop();
  }
  return uses;
}

export function usesOfTemplate(source: string): Use[] {
  const html = source.replace(/\{\{.*?\}\}/gs, (action) => action.replace(/[^\n]/g, " ")).replace(/"[^"\n]*"/g, "");
  return [...html.matchAll(/<([a-z]\w*)([^>]*)>/g)].flatMap(({ 1: tag, 2: attributes = "", index }) =>
    all(attributes, /([a-z-]+)/g)
      .flatMap((name) => [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`])
      .concat(`html.elements.${tag}`)
      .map((feature) => ({ feature, line: lineAt(html, index) })),
  );
}

/** The names that MDN may have for a member of one of TypeScript's built-in types. */
function featuresOfMember(checker: ts.TypeChecker, owner: ts.Type, member: string): string[] {
  const type = checker.getApparentType(owner);
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => featuresOfMember(checker, part, member));
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/g, "") ?? "";
  const own = [`api.${name}.${member}`, `javascript.builtins.${name}.${member}`].filter(lookUp);
  if (own.length > 0) return own;
  const declared = ((type as ts.TypeReference).target ?? type) as ts.Type;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return bases.flatMap((base) => featuresOfMember(checker, base, member));
}

function featuresOfName(checker: ts.TypeChecker, name: ts.Identifier): string[] {
  const { parent, text } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) {
    const statics = [`api.${parent.expression.getText()}.${text}_static`];
    return [...statics, ...featuresOfMember(checker, checker.getTypeAtLocation(parent.expression), text)];
  }
  if (ts.isBindingElement(parent)) return featuresOfMember(checker, checker.getTypeAtLocation(parent.parent), text);
  if (ts.isTypeReferenceNode(parent)) return [];
  const globals = [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`].filter(lookUp);
  if (globals.length === 0) return [];
  const declaration = checker.getSymbolAtLocation(name)?.valueDeclaration;
  return declaration?.getSourceFile().hasNoDefaultLib ? globals : [];
}

/** The uses in each file of a TypeScript project. The bundler rewrites new syntax, so only names are looked up. */
export function usesOfScripts(project: string): Map<string, Use[]> {
  const { config } = ts.readConfigFile(join(root, project, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, join(root, project));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const found = new Map<string, Use[]>();
  for (const file of program.getSourceFiles().filter(({ fileName }) => fileNames.includes(fileName))) {
    const uses: Use[] = [];
    const visit = (node: ts.Node): void => {
      const features = ts.isIdentifier(node) ? featuresOfName(checker, node) : featuresOfLiteral(node);
      for (const feature of features.filter(lookUp)) uses.push({ feature, line: lineAt(file.text, node.getStart()) });
      ts.forEachChild(node, visit);
    };
    visit(file);
    found.set(relative(root, file.fileName), uses);
  }
  return found;
}

/** Regular expressions, and the selectors and colours that scripts write. */
function featuresOfLiteral(node: ts.Node): string[] {
  if (ts.isRegularExpressionLiteral(node)) {
    return /\(\?<[=!]/.test(node.text) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
  }
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateLiteralToken(node)) return [];
  return [
    ...all(node.text, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`),
    ...all(node.text, /([a-z-]+)\(/g).flatMap((name) =>
      name in (data.css.types?.color ?? {}) ? `css.types.color.${name}` : [],
    ),
  ];
}
