// Stands in for `import "#messages/GROUP"` and `import "#styles/NAME"` under tsc and Node, through "imports" in
// package.json. In a page, the server's bundler puts the messages or the styles there.
export {};
