import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  js.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: typescript.configs.recommendedTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
  },
  // `make lint-browser` puts the package's loader and the browser's tests here.
  { files: ['plain/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
