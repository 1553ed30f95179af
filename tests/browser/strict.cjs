// Compiles each schema that is named, with every strict check of ajv as an error.
const Ajv = require("ajv/dist/2020");

for (const file of process.argv.slice(2)) {
  console.log(file);
  new Ajv({ strict: true }).compile(require(file));
}
