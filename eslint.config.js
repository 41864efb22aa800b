import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Imports run one way. Each folder of src lists the folders that it may use.
const LAYERS = ['util', 'hex', 'rules', 'text', 'symbols', 'reports', 'files', 'atlas'];
const MAY_IMPORT = {
  ...Object.fromEntries(LAYERS.map((folder, index) => [folder, LAYERS.slice(0, index)])),
  storage: LAYERS,
  store: [...LAYERS, 'storage'],
  map: [...LAYERS, 'storage', 'store'],
  ui: [...LAYERS, 'storage', 'store'],
  cli: LAYERS,
  scripts: LAYERS,
};

// Libraries that belong to some folders only.
const LIBRARY_HOMES = {
  'honeycomb-grid': ['hex'],
  'konva|react-konva': ['map'],
  'react|react-dom|zustand': ['store', 'map', 'ui'],
  idb: ['storage'],
  milsymbol: ['symbols'],
  'node:.*': ['cli', 'scripts'],
};

function importRules(folder) {
  const closed = Object.keys(MAY_IMPORT).filter(
    (other) => other !== folder && !MAY_IMPORT[folder].includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})(/|$)`,
      message: `src/${folder} may import only: ${MAY_IMPORT[folder].join(', ') || 'itself'}.`,
    },
    { regex: '^(\\.\\./)+(hex|rules)/', message: 'Import hex and rules through their index.' },
    ...Object.entries(LIBRARY_HOMES)
      .filter(([, homes]) => !homes.includes(folder))
      .map(([library, homes]) => ({
        regex: `^(${library})(/|$)`,
        message: `Only ${homes.join(', ')} may import this.`,
      })),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const pure = {
  files: ['src/util/**', 'src/hex/**', 'src/rules/**'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...['window', 'document', 'localStorage', 'indexedDB', 'fetch', 'performance', 'crypto'],
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Use the campaign’s dice.' },
      { object: 'Date', property: 'now', message: 'The rules have no clock.' },
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
        message: 'The rules have no clock.',
      },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.keys(MAY_IMPORT).map(importRules),
  pure,
);
