// Package wording has the sentences for facts that screens and text both tell, such
// as a score or a title. A refusal carries its own, where it arises.
package wording
