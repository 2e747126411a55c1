// The words for each severity in the translations of gcc, MSVC and Visual Studio.
const FATAL =
  'fatal error|Fatal error|Fatal Error|catastrophic error|internal compiler error|[Ii]nternal error|erreur fatale|erreur irrécupérable|schwerwiegender Fehler|error fatal|erro fatal|errore fatale|фатальная ошибка|致命错误|严重错误|嚴重錯誤|致命的エラー';

export const ERROR_WORDS = `${FATAL}|error|Error|fatal|erreur|Erreur|Fehler|errore|Errore|erro|Erro|ошибка|Ошибка|błąd|Błąd|chyba|Chyba|hata|Hata|错误|錯誤|エラー|오류`;
export const WARNING_WORDS =
  'warning|Warning|avertissement|Avertissement|attention|Warnung|aviso|Aviso|Advertencia|avviso|Avviso|предупреждение|Предупреждение|ostrzeżenie|警告|경고';
export const NOTE_WORDS = 'note|remark|message|info|Anmerkung|nota|замечание|附注|備考';
