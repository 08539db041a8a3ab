package jvm

import (
	"strings"

	"friends4block/internal/lazy"
)

// This file sees to it that a copy only computes and reads. A class names every method that it may call
// among its constants. One that is not listed here is moved to a class which the driver refuses to load.
// So the copy stops where it would call that, and a main that is never run may call what it likes.

// forbiddenPackage is known to Driver.java too.
const forbiddenPackage = "f4b/forbidden/"

// safeMethods matches "class.method(parameters)".
var safeMethods = lazy.Regexp(`^(` + strings.Join([]string{
	`\[`, // of an array
	`java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Number|Byte|Short|Integer|Long|Float|Double` +
		`|Character|Boolean|Enum|Record|Comparable|Iterable|Runnable|AutoCloseable|Thread|Throwable|\w*Exception|\w*Error)\.`,
	`java/lang/Class\.(desiredAssertionStatus|getName|getSimpleName)\(`,
	`java/lang/System\.(arraycopy|nanoTime|currentTimeMillis|lineSeparator|identityHashCode|getProperty|getenv|setIn|setOut|exit|gc)\(`,
	`java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\w+)\.`, // what the compiler makes of lambdas, records and switches
	`java/(util(/function|/stream|/regex|/concurrent|/concurrent/atomic)?|math|text|time|nio/charset)/[\w$]+\.`,
	`java/awt/Point\.`,
	`java/io/(\w*Reader|\w*InputStream|StreamTokenizer|\w+Exception)\.`,
	`java/io/(PrintStream|PrintWriter|BufferedWriter|OutputStreamWriter|StringWriter|Writer|OutputStream|BufferedOutputStream|ByteArrayOutputStream)\.`,
	`java/io/File\.(<init>|exists|isFile|getName|getPath|getAbsolutePath|toPath)\(`,
	`java/nio/file/(Paths\.get|Path\.(of|resolve|toFile)|Files\.(exists|lines|read\w+|newBufferedReader))\(`,
	`kotlin(/collections|/comparisons|/enums|/jvm/functions|/jvm/internal|/math|/ranges|/sequences|/text)?/[\w$]+\.`,
	`kotlin/io/(ConsoleKt|CloseableKt|TextStreamsKt|FilesKt\.read\w+)[.($]`,
}, "|") + `)`)

// opensForWriting matches the constructors, of classes that are safe otherwise, which take a file's name.
var opensForWriting = lazy.Regexp(`^java/(io/Print\w+|util/Formatter)\.<init>\(Ljava/(lang/String|io/File);`)

// guard changes a solution's classes, by their paths, so that they can call only each other and what is safe.
func guard(classes map[string][]byte) {
	for path, content := range classes {
		c := readClass(content)
		for index := range c.constants {
			if !c.isMethod(index) {
				continue
			}
			owner, name, descriptor := c.method(index)
			method := owner + "." + name + descriptor
			_, isOwn := classes[owner+".class"]
			if !isOwn && (!safeMethods().MatchString(method) || opensForWriting().MatchString(method)) {
				c.moveMethod(index, forbiddenPackage+strings.TrimSuffix(owner+"/"+name, "/<init>"))
			}
		}
		classes[path] = c.encode()
	}
}
