package words

// What the commonest errors mean. Each is true of any code that gets the error.
var (
	PastTheEdge      = Phrase{"An index is outside the board or a list.", "인덱스가 보드나 리스트의 범위를 벗어났습니다."}
	NoValueThere     = Phrase{"Something that has no value is used: often a row past the edge of the board, or one that was never made.", "값이 없는 것을 썼습니다. 보드 밖의 행이거나, 아직 만들지 않은 행인 경우가 많습니다."}
	NullIsUsed       = Phrase{"A null is used as a value: often an array that was never made with new, or what a Map gives for a key that it lacks.", "null을 값처럼 썼습니다. new로 만들지 않은 배열이거나, Map에 없는 키를 꺼낸 경우가 많습니다."}
	NoneIsUsed       = Phrase{"None is used as a value: a function without a return gives that, and so do sort and append.", "None을 값처럼 썼습니다. return이 없는 함수나 sort, append는 None을 돌려줍니다."}
	StringsAreFixed  = Phrase{"A string cannot be changed, so turn each row into a list or an array first.", "문자열은 고칠 수 없으니, 각 행을 먼저 리스트나 배열로 바꾸세요."}
	TuplesAreFixed   = Phrase{"A tuple cannot be changed, and zip gives tuples, so turn it into a list first.", "튜플은 고칠 수 없습니다. zip의 결과도 튜플이니, 먼저 리스트로 바꾸세요."}
	ListInASet       = Phrase{"A set or a key cannot be a list, so write a cell as a tuple: (i, j).", "집합의 원소나 키에는 리스트를 쓸 수 없으니, 칸을 (i, j)처럼 튜플로 쓰세요."}
	NotAnIndex       = Phrase{"An index must be one whole number: write [i][j], and divide with //.", "인덱스는 정수 하나여야 합니다. [i][j]처럼 쓰고, 나눌 때는 //를 쓰세요."}
	NothingToTake    = Phrase{"Something is taken from a collection that does not have it.", "들어 있지 않은 것을 컬렉션에서 꺼내려 했습니다."}
	ChangedInALoop   = Phrase{"A collection is changed while a loop goes through it.", "반복문이 훑고 있는 컬렉션을 도중에 바꿨습니다."}
	RecursesTooFar   = Phrase{"A function calls itself without end, or too deeply.", "함수가 자기 자신을 끝없이, 또는 너무 깊게 호출합니다."}
	NameIsUnknown    = Phrase{"A name is not known here: it is misspelt, or is declared elsewhere or not at all.", "여기서는 알 수 없는 이름입니다. 철자가 틀렸거나, 다른 곳에서 선언했거나, 선언하지 않았습니다."}
	NoSuchMember     = Phrase{"This kind of value has no method or field of that name.", "이 종류의 값에는 그런 이름의 메서드나 필드가 없습니다."}
	NotAFunction     = Phrase{"What is called is no function: check its spelling, and whether the value is a string, an array or a set.", "함수가 아닌 것을 호출했습니다. 철자와, 그 값이 문자열인지 배열인지 집합인지 확인하세요."}
	NotAList         = Phrase{"A single value is used as if it were a list.", "값 하나를 리스트처럼 썼습니다."}
	UsedBeforeSet    = Phrase{"A variable may be read before it has a value.", "값을 넣기 전에 변수를 읽는 경우가 있습니다."}
	NotThisFunctions = Phrase{"A variable is read before this function sets it; to change one from outside, declare it global or nonlocal.", "이 함수에서 값을 넣기 전에 변수를 읽었습니다. 바깥의 변수를 바꾸려면 global이나 nonlocal로 선언하세요."}
	ConstantIsSet    = Phrase{"A const cannot be given another value, so declare it with let.", "const에는 다른 값을 넣을 수 없으니 let으로 선언하세요."}
	DeclaredTwice    = Phrase{"This name is declared twice.", "같은 이름을 두 번 선언했습니다."}
	TypesDiffer      = Phrase{"A value is not of the type that is needed here, as a string is no character and no number.", "값의 타입이 여기에 맞지 않습니다. 문자열, 문자, 숫자는 서로 다른 타입입니다."}
	ArgumentsDiffer  = Phrase{"A function is called with other arguments than it takes.", "함수가 받는 것과 다른 인자로 호출했습니다."}
	ArrayLength      = Phrase{"Only a String has length(): an array has length, without brackets, and a list has size().", "length()는 String에만 있습니다. 배열은 괄호 없이 length, 리스트는 size()입니다."}
	StringLength     = Phrase{"Only an array has length: a String has length(), with brackets, and a list has size().", "length는 배열에만 있습니다. String은 괄호를 붙여 length(), 리스트는 size()입니다."}
	UseCharAt        = Phrase{"A String takes no [ ]: read a letter with charAt, or make an array with toCharArray.", "String에는 [ ]를 쓸 수 없습니다. 글자는 charAt으로 읽거나, toCharArray로 배열을 만드세요."}
	ImportIsMissing  = Phrase{"An import is missing: put import java.util.*; at the top.", "import가 빠졌습니다. 맨 위에 import java.util.*; 를 쓰세요."}
	IncludeIsMissing = Phrase{"This name belongs to the standard library, and needs its #include and using namespace std.", "표준 라이브러리의 이름입니다. 알맞은 #include와 using namespace std가 있어야 합니다."}
	NameIsTaken      = Phrase{"This name means two things, perhaps one in the standard library, so rename yours.", "같은 이름이 둘 있습니다. 표준 라이브러리의 이름과 겹쳤을 수 있으니 바꾸세요."}
	NotStatic        = Phrase{"A static method can use only what is static too.", "static 메서드에서는 static인 것만 쓸 수 있습니다."}
	ReturnIsMissing  = Phrase{"The function can reach its end without a return.", "함수가 return 없이 끝에 이를 수 있습니다."}
	NeverReached     = Phrase{"This line can never run: a jump, or a loop with no way out, comes before it.", "이 줄은 실행될 수 없습니다. 앞에 return이나 break, 또는 빠져나올 수 없는 반복문이 있습니다."}
	NoSemicolon      = Phrase{"A semicolon is missing, or something just before this place is mistyped.", "세미콜론이 빠졌거나, 바로 앞에 오타가 있습니다."}
	NoColon          = Phrase{"A line such as an if, a for or a def must end with a colon.", "if, for, def 같은 줄은 콜론(:)으로 끝나야 합니다."}
	BracketsDiffer   = Phrase{"The brackets do not pair up.", "괄호의 짝이 맞지 않습니다."}
	BadIndentation   = Phrase{"The indentation is wrong: a colon needs at least one line under it, and those lines start equally far in.", "들여쓰기가 맞지 않습니다. 콜론 아래에는 한 줄 이상이 있어야 하고, 그 줄들을 똑같이 들여 써야 합니다."}
	NotUsed          = Phrase{"Go refuses a variable or an import that is not used.", "Go에서는 쓰지 않는 변수나 import가 있으면 안 됩니다."}
)
