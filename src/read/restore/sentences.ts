// The commonest sentences of gcc, make, ld and the C library: as the tool prints them in English, then as its own
// catalogues translate them. %1 and %2 are names, which a paste may hold in any quotes, or in none.

// prettier-ignore
const SENTENCES: readonly (readonly [english: string, translations?: string])[] = [
  ["'%1' was not declared in this scope", "%1在此作用域中尚未声明|%1 wurde in diesem Gültigkeitsbereich nicht definiert|%1 n'a pas été déclaré dans cette portée|%1 no se declaró en este ámbito|нет декларации %1 в этой области видимости"],
  ["'%1' undeclared (first use", '%1未声明(在此函数内第一次使用|%1 が宣言されていません (この関数内での最初の使用|%1 nicht deklariert (erste Verwendung|%1 non déclaré (première utilisation|%1 no se declaró aquí (primer uso|%1 не описан (первое использование'],
  ["'%1' has no member named '%2'", "%1没有名为%2的成员|%1 は %2 という名前のメンバを持っていません|%1 hat kein Element namens %2|%1 n'a pas de membre nommé %2|%1 no tiene un miembro llamado %2|%1 не содержит элемента с именем %2"],
  ["'%1' is not a member of '%2'", "%1不是%2的成员|%1 ist kein Element von %2|%1 n'est pas un membre de %2|%1 no es un miembro de %2|%1 не является элементом %2"],
  ["'%1' does not name a type", '%1不是一个类型名|%1 bezeichnet keinen Typ|%1 ne nomme pas un type|%1 no nombra a un tipo|%1 не является именем типа'],
  ["unknown type name '%1'", '未知的类型名%1|不明な型名 %1 です|unbekannter Typname: %1|nom de type %1 inconnu|nombre de tipo %1 desconocido|неизвестное имя типа %1'],
  ["implicit declaration of function '%1'", '隐式声明函数%1|関数 %1 の暗黙的な宣言です|Implizite Deklaration der Funktion %1|déclaration implicite de la fonction %1|declaración implícita de la función %1|неявная декларация функции %1'],
  ["unrecognized command-line option '%1'", 'nicht erkannte Kommandozeilenoption %1|option %1 non reconnue sur la ligne de commande'],
  ["too many arguments to function '%1'", "提供给函数%1的实参太多|zu viele Argumente für Funktion %1|trop d'arguments pour la fonction %1|demasiados argumentos para la función %1|слишком много аргументов в вызове функции %1"],
  ["too few arguments to function '%1'", "提供给函数%1的实参太少|Zu wenige Argumente für Funktion %1|trop peu d'arguments pour la fonction %1|faltan argumentos para la función %1|слишком мало аргументов в вызове функции %1"],
  ["no matching function for call to '%1'", "对%1的调用没有匹配的函数|keine passende Funktion für Aufruf von %1|pas de fonction correspondant à l'appel %1|no hay una función coincidente para la llamada a %1|нет соответствующей функции для вызова %1"],
  ["conflicting types for '%1'", '与%1类型冲突|In Konflikt stehende Typen für %1|types conflictuels pour %1|tipos en conflicto para %1|несовместимые типы для %1'],
  ["parameter packs not expanded with '%1'", '参数包未能在%1中被展开|Parameterbündel nicht mit %1 aufgelöst|les paquets de paramètres ne sont pas étendus avec %1|no se expanden los paquetes de parámetro con %1'],
  ['all warnings being treated as errors', '所有的警告都被当作是错误|Alle Warnungen werden als Fehler behandelt|tous les avertissements sont traités comme des erreurs|todos los avisos se tratan como errores|все предупреждения считаются ошибками'],
  ['Killed signal terminated program', 'Signal Getötet hat Programm|le signal Processus arrêté a terminé le programme|la señal Terminado (killed) terminó el programa|已杀死 signal terminated program|強制終了 signal terminated program|Убито signal terminated program|Morto signal terminated program|죽었음 signal terminated program'],
  ["No rule to make target '%1', needed by '%2'", "没有规则可制作目标%1，由%2|沒有規則可製作目標%1，由%2|%2 に必要なターゲット %1 を make するルールがありません|Aucune règle pour fabriquer la cible %1, nécessaire pour %2|No hay ninguna regla para construir el objetivo %1, necesario para %2|Нет правила для сборки цели %1, требуемой для %2|Sem regra para processar o alvo %1, necessário por %2|Nessuna regola per generare l'obiettivo %1, necessario per %2|%2에서 필요한 %1 타겟을 만들 규칙이 없습니다"],
  ["No rule to make target '%1'", "没有规则可制作目标%1|沒有規則可製作目標%1|ターゲット %1 を make するルールがありません|Keine Regel, um %1 zu erstellen|Aucune règle pour fabriquer la cible %1|No hay ninguna regla para construir el objetivo %1|Нет правила для сборки цели %1|Sem regra para processar o alvo %1|Nessuna regola per generare l'obiettivo %1"],
  ['missing separator', '缺失分隔符|缺少分隔符|分離記号を欠いています|Fehlender Trenner|séparateur manquant|falta un separador|пропущен разделитель|faltando o separador|separatore mancante'],
  ['No targets specified and no makefile found', "没有指明目标并且找不到 makefile|ターゲットが指定されておらず, makefile も見つかりません|Pas de cible spécifiée et aucun makefile n'a été trouvé|No se especificó ningún objetivo y no se encontró ningún makefile|Не заданы цели и не найден make-файл|Nenhum alvo indicado e nenhum arquivo make encontrado"],
  ['Permission denied', '权限不够|拒絕不符權限的操作|許可がありません|Keine Berechtigung|Permission non accordée|Permiso denegado|Отказано в доступе|Permissão negada|Permesso negato|허가 거부'],
  ['No space left on device', '设备上没有空间|デバイスに空き領域がありません|Auf dem Gerät ist kein Speicherplatz mehr verfügbar|Aucun espace disponible sur le périphérique|No queda espacio en el dispositivo|На устройстве не осталось свободного места|Não há espaço disponível no dispositivo'],
  ['cannot open shared object file', "无法打开共享对象文件|共有オブジェクトファイルを開けません|Kann die Shared-Object-Datei nicht öffnen|Ne peut ouvrir le fichier d'objet partagé|no se puede abrir el fichero del objeto compartido|невозможно открыть разделяемый объектный файл"],
  ['command not found', '未找到命令|指令找不到|コマンドが見つかりません|Kommando nicht gefunden.|commande introuvable|orden no encontrada|команда не найдена|comando não encontrado|comando non trovato|명령어를 찾을 수 없음'],
  ["multiple definition of `%1'", 'définitions multiples de %1|definiciones múltiples de %1|повторное определение %1|múltiplas definições de %1'],
  ["undefined reference to `%1'", 'referência não definida para %1'],
  ["'%1': is not a member of '%2'", "%1: n'est pas membre de %2|%1 n'est pas membre de %2"],
  ["'%1': identifier not found"],
  ['identifier "%1" is undefined'],
  ['cannot open source file "%1"'],
  ["Cannot open include file: '%1':"],
  ["cannot open input file '%1'"],
  ["No module named '%1'"],
  ["No such file or directory: '%1'"],
  ["command '%1' failed"],
  ["Cannot find compiler '%1' in PATH"],
  ["Unsupported gpu architecture '%1'"],
  ["Value '%1' is not defined for option '%2'"],
];

const NAME = String.raw`(?:["'「\x60]([^"'」]{1,400})["'」]|(?<![\w:./\\+=-])\x60?([\w./\\+=-](?:[\w:./\\+=-]{0,200}[\w+])?)'?)`;

interface Form {
  /** Its longest fixed text, which spares most lines the pattern. */
  sign: string;
  written: string;
  english: string;
}

const FORMS: readonly Form[] = SENTENCES.flatMap(([english, translations]) =>
  [...(translations?.split('|') ?? []), english.replace(/['"`](%\d)['"]/g, '$1')].map((written) => ({
    sign: written.split(/%\d/).reduce((longest, part) => (part.length > longest.length ? part : longest)),
    written,
    english,
  })),
);

function replaced(text: string, { written, english }: Form): string {
  const order = [...written.matchAll(/%\d/g)].map(([mark]) => mark);
  const pattern = new RegExp(written.replace(/[.()]/g, '\\$&').replace(/%\d/g, () => NAME));
  return text.replace(pattern, (_, ...names: (string | undefined)[]) =>
    english.replace(/%\d/g, (mark) => names[2 * order.indexOf(mark)] ?? names[2 * order.indexOf(mark) + 1] ?? ''),
  );
}

/** Puts a known sentence into English, with the tool's own quotes. */
export const inEnglish = (text: string): string =>
  FORMS.reduce((soFar, form) => (soFar.includes(form.sign) ? replaced(soFar, form) : soFar), text);
