; The per-user installer. windows.sh gives it VERSION, and PACKAGES, the folder in which the files are staged.

Target amd64-unicode
ManifestDPIAware true
SetCompressor /SOLID lzma
; The two programs are nearly the same, which a dictionary larger than either can use.
SetCompressorDictSize 64
RequestExecutionLevel user

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include user-path.nsh

!define WINDOW mazelens-window.exe
!define OPEN '"$INSTDIR\${WINDOW}" "%1"'
!define CLASSES Software\Classes
!define FILE_TYPE Mazelens.Maze
!define UNINSTALL_KEY Software\Microsoft\Windows\CurrentVersion\Uninstall\Mazelens

Name Mazelens
OutFile "${PACKAGES}/mazelens-${VERSION}-setup.exe"
InstallDir $LOCALAPPDATA\Programs\Mazelens
InstallDirRegKey HKCU ${UNINSTALL_KEY} InstallLocation
BrandingText "Mazelens ${VERSION}"

!define MUI_ICON ../icon.ico
!define MUI_UNICON ../icon.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN $INSTDIR\${WINDOW}
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString OpenWith ${LANG_ENGLISH} "Offer it in Open With for mazes"
LangString OpenWith ${LANG_SIMPCHINESE} "加入迷宫文件的“打开方式”"
LangString OnPath ${LANG_ENGLISH} "Put mazelens on the PATH, for terminals"
LangString OnPath ${LANG_SIMPCHINESE} "把 mazelens 加入 PATH，供命令行使用"
LangString Maze ${LANG_ENGLISH} "Maze"
LangString Maze ${LANG_SIMPCHINESE} "迷宫"
LangString StillOpen ${LANG_ENGLISH} "Mazelens is still open. Close it, and try again."
LangString StillOpen ${LANG_SIMPCHINESE} "Mazelens 仍在运行。请关闭后重试。"

VIProductVersion ${VERSION}.0
VIAddVersionKey /LANG=0 ProductName Mazelens
VIAddVersionKey /LANG=0 FileDescription "Mazelens Setup"
VIAddVersionKey /LANG=0 FileVersion ${VERSION}
VIAddVersionKey /LANG=0 LegalCopyright "The Mazelens developers"

!macro ForEachExtension ACTION
  !insertmacro ${ACTION} .maze
  !insertmacro ${ACTION} .txt
  !insertmacro ${ACTION} .in
  !insertmacro ${ACTION} .map
  !insertmacro ${ACTION} .csv
!macroend

!macro Offer EXTENSION
  WriteRegStr HKCU ${CLASSES}\${EXTENSION}\OpenWithProgids ${FILE_TYPE} ""
!macroend

!macro Withdraw EXTENSION
  DeleteRegValue HKCU ${CLASSES}\${EXTENSION}\OpenWithProgids ${FILE_TYPE}
  DeleteRegKey /ifempty HKCU ${CLASSES}\${EXTENSION}\OpenWithProgids
  DeleteRegKey /ifempty HKCU ${CLASSES}\${EXTENSION}
!macroend

!macro RefreshFileTypes
  !define /redef ASSOCIATIONS_CHANGED 0x08000000
  System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'
!macroend

Section Mazelens
  SectionIn RO
  SetOutPath $INSTDIR
  File /r "${PACKAGES}/Mazelens/*"
  WriteUninstaller $INSTDIR\uninstall.exe
  CreateShortcut $SMPROGRAMS\Mazelens.lnk $INSTDIR\${WINDOW}
  WriteRegStr HKCU ${UNINSTALL_KEY} DisplayName Mazelens
  WriteRegStr HKCU ${UNINSTALL_KEY} DisplayVersion ${VERSION}
  WriteRegStr HKCU ${UNINSTALL_KEY} DisplayIcon $INSTDIR\${WINDOW}
  WriteRegStr HKCU ${UNINSTALL_KEY} Publisher "The Mazelens developers"
  WriteRegStr HKCU ${UNINSTALL_KEY} InstallLocation $INSTDIR
  WriteRegStr HKCU ${UNINSTALL_KEY} UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU ${UNINSTALL_KEY} NoModify 1
  WriteRegDWORD HKCU ${UNINSTALL_KEY} NoRepair 1
SectionEnd

Section $(OpenWith)
  WriteRegStr HKCU ${CLASSES}\${FILE_TYPE} "" $(Maze)
  WriteRegStr HKCU ${CLASSES}\${FILE_TYPE}\DefaultIcon "" $INSTDIR\${WINDOW}
  WriteRegStr HKCU ${CLASSES}\${FILE_TYPE}\shell\open\command "" '${OPEN}'
  !insertmacro ForEachExtension Offer
  ; Only its own kind of file opens in it by default, and only if no other program has that.
  ReadRegStr $0 HKCR .maze ""
  ${If} $0 == ""
    WriteRegStr HKCU ${CLASSES}\.maze "" ${FILE_TYPE}
  ${EndIf}
  !insertmacro RefreshFileTypes
SectionEnd

Section /o $(OnPath) PathSection
  !insertmacro AddToUserPath
SectionEnd

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /PATH $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${PathSection}
  ${EndIf}
FunctionEnd

; Settings, recovery copies and mazes stay.
Section Uninstall
  ${Do}
    ClearErrors
    Delete $INSTDIR\${WINDOW}
    ${IfNot} ${Errors}
      Delete $INSTDIR\mazelens.exe
    ${AndIfNot} ${Errors}
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  !include "${PACKAGES}/delete.nsh"
  Delete $INSTDIR\uninstall.exe
  RMDir $INSTDIR\docs
  RMDir $INSTDIR\assets
  RMDir $INSTDIR
  Delete $SMPROGRAMS\Mazelens.lnk
  ReadRegStr $0 HKCU ${CLASSES}\.maze ""
  ${If} $0 == ${FILE_TYPE}
    DeleteRegValue HKCU ${CLASSES}\.maze ""
  ${EndIf}
  !insertmacro ForEachExtension Withdraw
  DeleteRegKey HKCU ${CLASSES}\${FILE_TYPE}
  DeleteRegKey HKCU ${UNINSTALL_KEY}
  !insertmacro RefreshFileTypes
  !insertmacro RemoveFromUserPath
SectionEnd
