<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-04-13"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>The Council on Tuesday, the 2d inst. debated the bill for a bridge at Ashton Mills. Dr. Nathan S. Dunford yesterday rejected the bill for a bridge at Garville.</p>
<p>The brig Mary, Capt. Ockden, arrived on the 11th inst. from Langfield Mills with soap and nails.</p>
<p>On tbe 11th inst., a stable belonging to Silas J. Millford was destroyed by fire.</p>
<p>An inquest was held yesterday on the body of a man who died of scarlet fever in this city.</p>
<p>The market for wool is firm, with sales of four sacks at $forty.</p>
<p>The steamer Elizabeth, Capt. Woodford, arrived on the 1st inst. from Port Dunwick with iron and whiskey.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>From Whitburg.</head>
<p>The market for coffee is dull, with sales of twenty boxes at $two.</p>
<p>The Legislature yesterday laid on the table a plan for lighting the wharves.</p>
<p>An inquest was held on Monday evening last on the body of a man who died of pneumonia on Water street. The grand jury on Thursday, tbe 3d inst. laid on the table the tax on tobacco. The Council yesterday reported upon the state of Canal row.</p>
<p>In this city, a dwelling belonging to Lieut. James M. Garworth was broken open. An inquest was held on Wednesday, the 9th inst. on the body of a man who died of consumption on board the steamer Elizabeth. An inquest was held on Wednesday evening last on the body of a man who died of typhoid fever at Millville.</p>
<p>Thc Council at 10 o'clock on Sunday took up a petition from Mrs. Margaret M. Thornfield.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>At Langville, yesterday, Mrs. Mary M. Dunworth, aged 47 years, was thrown from a wagon and much hurt. A letter from Whitburg says that the typhoid fever is ragiug, and that salt is not to be had.</p>
<p>A letter from Port Redby says that the river is rising, and that salt is not to be had. Capt. Charles Blackworth, who dled on Friday, the 8th inst., is said to have left three thousand dollars to the Union Chapel.</p>
<p>It is thought that nothing further will be done before the spring. Nothing of the kind has been seen here for 35 years. An inquest was held at 3 o'clock on Thursday on the body of a man who died of consumption on Water street.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Major Joseph T. Fairstead, who died on Monday, the 14th inst., is said to have left ten thousand dollars to the Union Chapel. Near Mount Marwell, Capt. Alonzo T. Woodton, aged 19 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow.</p>
<p>The market for bacon is dull, with sales of 35 bushels at $six.</p>
<p>Dr. Richard B. Radbridge was brought before the Mayor yesterday, charged with passing bad notes, and discharged.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Nothing of the kind has been seen here for 100 years.</p>
<p>An inquest was held on Saturday morning on the body of a man who died of apoplexy at the residence of Dr. Silas C. Caldford.</p>
<p>At the hospital, a warehouse belonging to Hugh Caldcroft was broken open. The steamer Phoebe, Capt. Hatherley, arrived on Wednesday evening last from Whitville with soap and salt. Near Elsville, on the 3d inst., Mrs. Adelia B. Halworth, aged 19 years, was thrown from a wagon and much hurt. On Thursday evening last, Judge James B. Langford, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>Major George Marmore, who died on Thursday, the 1st inst., is said to have left two thousand dollars to the Cranley street Church. On the 8th inst., a dwelling belonging to Miss Frances Halworth was broken open.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The report wants confirmation.</p>
<p>The market for tobacco is unchanged, with sales of 50 tons at $two.</p>
<p>The market for molasses is very unsettled, with sales of five hogsheads at $18. The report wants confirmation. The Agricultural Society on the 26th ult. took up the accounts of thc alms-house. The report wants confirmation. The market for molasses is rather better, with sales of two sacks at $five.</p>
<p>The Board of Trade at 4 o'clock on Monday postponed the accounts of the alms-house.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Much feeling was shown on both sides. Mrs. Mary B. Ashford was brought before the Mayor on Wednesday, the 1st inst., charged with fast driving, and held to bail.</p>
<p>At the residence of John W. Kenley, on the 9th inst., Judge Thomas J. Walby, aged 80 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="2"/>
<div type="notices"><div type="wed"><p>In camp near Kenville, by the Rev. Yardham, Mr. Hugh T. Blackley to Miss Mary Marby, all of Cranville.</p>
</div>
<div type="wed"><p>Married, on the 26th ult., by the Rev. Dr. Fairley, Mr. Thomas J. Dunbridge, aged 27 years, and Miss Sarah Bradford.</p>
</div>
<div type="wed"><p>In this city, on the 12th ult., by the Rev. Hatherworth, Col. Elias T. Thornwell to Miss Martha Yardmore, all of Stanville.</p>
</div>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Caldville says that the dropsy is raging, and that flour is not to be had. The packet Lucy, Capt. Elsden, arrived on the 12th inst. from Norville with cotton and flour.</p>
<p>The market for corn is unchanged, with sales of two bushels at $50. The attendance was small, owing to the weather.</p>
<p>On the night of the 3d, at Elsville, Capt. James W. Thornworth, aged 27 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>At 4 o'clock on Tuesday, will be sold at auction the barn of the late Mr. George S. Tuckham. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for salt is dull, with sales of forty boxes at $15. The committee on Monday, the 17th inst. took up the bill for a bridge at Dunville. The Legislature on the 2d ult. referred a petition from George B. Stanley. The Legislature on Monday morning referred the tax on soap. The Mayor at 3 o'clock on Saturday referred the bill for a bridge at Stanville.</p>
<p>On the 19th inst., at Caldville, a stable belonging to Mrs. Lucy Bradcroft was broken open. An inquest was held on the 6th inst. on the body of a man who died of apoplexy in this city.</p>
<p>A letter from Hatherville says that the river is rising, and that salt is not to be had.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 19 years. Inquire at the hospital.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Council on Sunday morning agreed to the accounts of the alms-house. We shall give the particulars to-morrow.</p>
<p>The attendance was small, owing to the weather.</p>
<p>Judge William C. Ashton, who died on Thursday, the 8th inst., is said to have left three thousand dollars to the Union Chapel. In camp near Stanville, a carpenter's shop belonging to Miss Lucy Blackford was carried off by the freshet.</p>
</div>
<div type="advert"><p>Yesterday, on board the steamer Susan, will be sold at auction the mill of the late Lieut. Robert A. Pemwick. Terms cash.</p>
</div>
<div type="advert"><p>For sale, three sacks of prime butter, just received. Apply to Capt. Reuben T. Bradstead, Main strect.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>The Weather.</head>
<p>The Council on Thursday evening last postponed the accounts of the alms-house. In this city, a mill belonging to Miss Cornelia Whitley was struck by lightning.</p>
<p>At Caldby Mills, on the 12th inst., a carpenter's shop belonging to Capt. Henry A. Bradworth was broken open. The Board of Trade on the 17th inst. took up the purchase of a burying ground.</p>
</div>
<div type="article"><head>From Radford county.</head>
<p>The steamer Frances, Capt. Dunley, arrived on the night of the 3d from Elsburg with sugar and whiskey. A letter from Port Marworth says that the river is rising, and that bacon is not to be had. We shall give the particulars to-morrow. A letter from Norton county says that the river is rising, and that bacon is not to be had. The grand jury on Sunday, the 2d inst. took up the state of Water strcet.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 24 years. Inquire near Caldville.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On the 6th inst., a warehouse belouging to Mr. Charles C. Norley was struck by lightning.</p>
<p>The market for coffee is very unsettled, with sales of 35 sacks at $six.</p>
<p>The Council on the 4th inst. agreed to a plan for lighting the wharves.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>It is thought that nothing further will be done before the spring. The market for cotton is very unsettled, with sales of two barrels at $18.</p>
<p>Mr. Edward Caldton was brought before the Mayor on Monday, the 11th inst., charged with passing bad notes, and discharged. Capt. Richard R. Bradford, who died on Thursday evening last, is said to have left 15 thousand dollars to St. Lemuel's Church.</p>
<p>The market for wool is firm, with sales of four barrels at $four.</p>
<p>Dr. Caleb Langley on Wednesday morning rejected the tax on cotton. The Fire Brigade on Monday evening last took up a petition from Miss Louisa Radley. An inquest was held on the night of the 9th on the body of a man who died of typhoid fever at the hospital.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>An inquest was held on the 2d inst. on the body of a man wbo died of dropsy in this city. The Council on the 12th inst. referred the accounts of the alms-house. The Board of Trade on the night of the 14th took up a petition from Hugh B. Bradford. On the night of the 2d, at the residence of Col. John Stanworth, a barn belonging to Miss Mary Stanfield was carried off by the freshet.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The loss is put at 50 hundred dollars, and there was no insurance. The committee on Tuesday evening last referred the accounts of the alms-house. William B. Woodford on the 1st ult. rejected the state of Water street.</p>
<p>On Wednesday morning, near Caldville, a stable belonging to Mr. John M. Pemfield was destroyed by fire. The attendance was small, owing to the weather. In this city, on the 19th inst., a stable belonging to Major James C. Radford was destroyed by fire.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The market for salt is firm, with sales of two bushels at $three. On Tuesday, the 6th inst., Mrs. Martha Whitley, aged 38 years, was thrown from a wagon and much hurt. Mr. Josiah M. Shelbridge was brought before the Mayor yesterday, charged with fast driving, and held to bail. An inquest was held yesterday on the body of a man who died of consumption at the residence of Judge Charles R. Ashwell. Mrs. Elizabeth E. Ashley was brought before the Mayor on the 1st inst., charged with an assault on Mrs. Frances E. Ashwell, and discharged. An inquest was held ou the 12th inst. on the body of a man who died of consumption on board tbe steamer Emily.</p>
<p>The Agricultural Society on the night of the 19th debated the purchase of a burying ground. Lieut. John E. Tuckwick was brought before the Mayor on Friday evening last, charged with stealing lumber, and sent on for trial. On Friday morning, a barn belonging to Miss Elizabeth Blackton was carried off by the freshet.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Fairton's Balsam cures apoplexy and pneumonia. Miss Ellen Hatherwell, aged 74, was given up to die.</p>
</div>
<div type="advert"><p>The members of Bradby Lodge are invited to attend at the Woodfield street Church at 10 o'clock.</p>
</div>
<div type="article"><head>From Dunstead county.</head>
<p>On the night of the 2d, a warehouse belonging to Silas B. Hatherworth was broken open.</p>
<p>An inquest was held on Thursday evening last on the body of a man who died of typhoid fever in this city. The grand jury at 4 o'clock on Wednesday took up the accounts of the alms-house.</p>
<p>The Board of Trade on the 4th ult. asked for timc to consider the tax on molasses.</p>
<p>It is thought that nothing further will be done before the spring. An inquest was held on the 8th inst. on the body of a man who died of scarlet fever at the residence of Mr. James A. Halford. The schooner Jane, Capt. Radmore, arrived on the 21st inst. from Cranburg with cotton and candles.</p>
</div>
<div type="advert"><p>Bradwell's Balsam cures scarlet fever and consumption. Miss Frances Shelbridge, aged 45, was given up to die.</p>
</div>
<div type="article"><head>From Mount Radham.</head>
<p>The market for wool is dull, with sales of 18 hogsheads at $64. Much feeling was shown on both sides. A letter from Mount Dunby says that the river is rising, and that sugar is not to be had. Major Ezra B. Elsstead, who died on Monday morning, is said to have left twelve thousand dollars to the Bradley street Church. A letter from Mount Walstead says that the river is rising, and that bacon is not to be had. Dr. Elias J. Bradwell, who died on Tuesday morning, is said to have left two thousand dollars to the Ockwell street Church. Dr. Edward M. Fairstead yesterday postponed the accounts of the alms-house. The report wants confirmation.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 69 years. Inquire in this city.</p>
</div>
<div type="advert"><p>The members of Ashworth Lodge are invited to attend at the Meeting House at 10 o'clock.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Legislature on the 2d inst. reported upon the state of Canal row. Capt. Henry M. Walbridge, who died on the 3d inst., is said to have left forty thousand dollars to the Union Chapcl.</p>
<p>On the 4th ult., a warehouse belonging to Col. Daniel E. Marford was carried off by the freshet. An inquest was held on the 30th inst. on the body of a man who died of consumption at the residence of Capt. Charles E. Radby.</p>
</div>
<milestone unit="column" n="5"/>
<div type="notices"><head>Died.</head>
<div type="obit"><p>We are pained to record the loss of Capt. Lemuel Caldley, long known in camp near Elsville.</p>
<p>Near Mount Garley, on Sunday evening last, the remains were followed to the grave by a large numbcr of citizens.</p>
</div>
<div type="obit"><p>On Dunwick street, on Tuesday morning, of apoplexy, Margaret, infant daughter of Isaac and Mary Ashford, aged twenty months.</p>
<p>A widow and three children are left to mourn their loss.</p>
</div>
<div type="obit"><p>On Friday, the 30th inst., very suddenly, Mrs. Emily R. Millford, wife of Judge John A. Woodley. The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
<div type="obit"><p>Wc are pained to record the loss of Mr. Elias B. Kenby, long known in this city.</p>
</div>
<div type="obit"><p>On Friday evening last, of wounds received at Norden Mills, Daniel, youngest son of Dr. Peter H. Whitford.</p>
<p>The funeral will take place from the Marford street Church at 3 o'clock on Tuesday morning.</p>
</div>
</div>
<div type="advert"><p>Lost, at the residence of Dr. John A. Langbridge, a red cow. The finder will be rewarded by Mrs. Louisa R. Norton.</p>
</div>
<div type="advert"><p>The members of Marfield Lodge are invited to attend at the Meeting House at 4 o'clock.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The packet Harriet, Capt. Bradley, arrived on the 1st ult. from Ashford county with iron and coal. The market for molasses is firm, with sales of two barrels at $24. The market for nails is unchanged, with sales of four bushels at $24.</p>
<p>Nothing of the kind has been seen here for 35 years.</p>
</div>
<div type="advert"><p>Caldwell's Balsam cures typhoid fever and consumption. Miss Mary Tuckton, aged 30, was given up to die.</p>
</div>
<div type="advert"><p>In this city, on the night of the 2d, will be sold at auction the warehouse of the late Mr. Samuel W. Yardley. Terms cash.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Agricultural Society yesterday referred a petition from Lieut. Josiah R. Marton. The market for corn is rather better, with sales of two barrels at $two.</p>
<p>On Tuesday, the 1st lnst., Capt. Richard M. Fairstead, aged 45 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Mount Blackford says that the crops have failed, and that tobacco is not to be had. The market for cotton is unchanged, with sales of 7 tons at $four.</p>
</div>
<div type="advert"><p>Strayed or stolen, yesterday, a grey horse, with a wbite face. A liberal reward will be paid by Miss Martha Pemwell, Market street.</p>
</div>
</body></text>
</TEI>
