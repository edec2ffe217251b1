; Adding $INSTDIR to the user's PATH, and taking it out again.
;
; NSIS's own strings end at 1024 characters, and would cut a longer PATH short, so it is kept in a buffer.

!include LogicLib.nsh
!include WinMessages.nsh

; Windows allows 32,767 characters, of two bytes each. The buffer also has room for what is added.
!define PATH_BYTES 65536
!define BUFFER_BYTES 70000
!define CURRENT_USER -2147483647
!define EITHER_TEXT_UNEXPANDED 0x10000006
!define EXPANDABLE_TEXT 2
!define NOT_FOUND 2

; Leaves ";PATH;" in the buffer $1, PATH's own start in $2, 0 in $3 if it was read, and the place of ";$INSTDIR;" or 0 in $4.
!macro ReadUserPath
  System::Alloc ${BUFFER_BYTES}
  Pop $1
  System::Call 'kernel32::lstrcpyW(p r1, w ";")'
  IntPtrOp $2 $1 + 2
  System::Call 'advapi32::RegGetValueW(p ${CURRENT_USER}, w "Environment", w "Path", i ${EITHER_TEXT_UNEXPANDED}, \
    p 0, p r2, *i ${PATH_BYTES}) i.r3'
  ${If} $3 = ${NOT_FOUND}
    StrCpy $3 0
  ${EndIf}
  System::Call 'kernel32::lstrlenW(p r2) i.r4'
  ${If} $4 > 0
    System::Call 'kernel32::lstrcatW(p r1, w ";")'
  ${EndIf}
  StrCpy $5 ";$INSTDIR;"
  System::Call 'shlwapi::StrStrIW(p r1, w r5) p.r4'
!macroend

; Stores the buffer, without the semicolons at its ends.
!macro WriteUserPath
  System::Call 'kernel32::lstrlenW(p r2) i.r3'
  ${If} $3 = 0
    DeleteRegValue HKCU Environment Path
  ${Else}
    IntOp $3 $3 * 2
    IntPtrOp $4 $1 + $3
    System::Call 'kernel32::lstrcpyW(p r4, w "")'
    System::Call 'advapi32::RegSetKeyValueW(p ${CURRENT_USER}, w "Environment", w "Path", i ${EXPANDABLE_TEXT}, p r2, i r3)'
  ${EndIf}
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=2000
!macroend

!macro AddToUserPath
  !insertmacro ReadUserPath
  ${If} $3 = 0
  ${AndIf} $4 P= 0
    StrCpy $5 "$INSTDIR;"
    System::Call 'kernel32::lstrcatW(p r1, w r5)'
    !insertmacro WriteUserPath
  ${EndIf}
  System::Free $1
!macroend

!macro RemoveFromUserPath
  !insertmacro ReadUserPath
  ${If} $3 = 0
  ${AndIf} $4 P<> 0
    StrLen $5 ";$INSTDIR"
    IntOp $5 $5 * 2
    IntPtrOp $5 $4 + $5
    System::Call 'kernel32::lstrlenW(p r5) i.r3'
    IntOp $3 $3 + 1
    IntOp $3 $3 * 2
    System::Call 'kernel32::RtlMoveMemory(p r4, p r5, p r3)'
    !insertmacro WriteUserPath
  ${EndIf}
  System::Free $1
!macroend
