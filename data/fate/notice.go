package fate

// Notice is the attribution that Fate Core's licence requires, word for word.
const Notice = "This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), " +
	"products of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, " +
	"Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, " +
	"and licensed for our use under the Creative Commons Attribution 3.0 Unported license " +
	"(http://creativecommons.org/licenses/by/3.0/)."
