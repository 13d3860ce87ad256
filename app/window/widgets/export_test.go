package widgets

// Luminance is for the tests that need uitest, and so stand outside the package.
var Luminance = luminance
