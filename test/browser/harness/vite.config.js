export default { base: './', publicDir: false };
