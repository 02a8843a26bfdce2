import { testScenarios } from './expectations';

testScenarios(new URL('forest.json', import.meta.url));
